book:
  chapters:
    - chapter.qmd
    - part: "Later"
      chapters:
        - after.qmd
  appendices: [attributes.md, boxes.md, html.md, includes.md, tabs.md]
