# What an exported notebook says of the things that it cannot show.

export-licences = Licences
export-outside = Not included, since it is not inside the notebook: { $source }
export-interactive = Interactive output, which needs a running notebook: { $name }
export-tex = TeX that could not be drawn
export-mermaid = A Mermaid diagram, shown as its source:
export-chart-data = This chart's data is not inside the notebook: { $source }
export-chart-failure = This chart could not be drawn: { $error }
