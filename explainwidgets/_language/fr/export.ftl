export-licences = Licences
export-outside = Non inclus, car absent du notebook : { $source }
export-interactive = Sortie interactive, qui nécessite un notebook en cours d’exécution : { $name }
export-tex = TeX impossible à afficher
export-mermaid = Un diagramme Mermaid, sous forme de code source :
export-chart-data = Les données de ce graphique sont absentes du notebook : { $source }
export-chart-failure = Ce graphique n’a pas pu être tracé : { $error }
