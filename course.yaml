title: Building the Web with Agents
description: Lectures on designing, building and shipping web apps with coding agents.
timeZone: Australia/Sydney

deadlines:
  - title: Assignment 2 marks
    detail: Released the day after the week 9 lecture.
    at: '2026-10-09'
  - title: Crit 9
    detail: Two hours before your own week 10 class, have the app live and reflections/crit-9.md in your repository.
    page: crit-9
  - title: Final project
    at: '2026-11-09 12:00'
  - title: Showcase
    detail: Optional, in the Birch building.
    at: '2026-11-11 12:00'
    until: '2026-11-11 14:00'
