title: %TITLE%
timeZone: %TIME_ZONE%
nav:
  - syllabus
  - lectures
  - labs

# description: One sentence for the home page.
# url: https://example.github.io/my-course/
# release: 2 days before
# colour: "#1d56b8"
# logo: logo.svg
# stylesheet: course.css
# deadlines:
#   - title: Final exam
#     at: 2027-06-14 09:00
#     page: syllabus
