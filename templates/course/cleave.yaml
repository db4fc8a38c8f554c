# Every key is optional, and so is this file.
version: 1

# title: {en: Algorithms, zh: 算法}       # of the site; one text serves both languages
# lang: en                                # of pages that do not say
# base-url: https://example.org/course/   # for the sitemap and link previews
# css: [style.css]                        # added after cleave's own
# layouts: _layouts                       # with any of head.html, header.html, footer.html and page.html
# exclude: [notes, "*.xlsx"]              # never built or copied
# allow-read: [../data]                   # folders outside this one that pages may read
