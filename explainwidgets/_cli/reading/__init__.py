"""From files as people save them to typed columns.

`files` picks a reader, `layout` finds the header and the data among its rows, and `columns`
infers and applies each column's schema, with the help of `numbers`, `dates` and `levels`.
"""
