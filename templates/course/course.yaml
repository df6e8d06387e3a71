title: %TITLE%
timeZone: %TIME_ZONE%
nav:
  - syllabus
  - lectures
  - labs
# The schedule gives the release and due dates of what is held back.
announce: true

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
