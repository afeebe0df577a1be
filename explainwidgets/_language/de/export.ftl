export-licences = Lizenzen
export-outside = Nicht enthalten, da nicht Teil des Notebooks: { $source }
export-interactive = Interaktive Ausgabe, die ein laufendes Notebook braucht: { $name }
export-tex = TeX, das nicht dargestellt werden konnte
export-mermaid = Ein Mermaid-Diagramm, als Quelltext:
export-chart-data = Die Daten dieses Diagramms sind nicht Teil des Notebooks: { $source }
export-chart-failure = Dieses Diagramm konnte nicht gezeichnet werden: { $error }
