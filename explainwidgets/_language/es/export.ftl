export-licences = Licencias
export-outside = No se incluye porque no está dentro del cuaderno: { $source }
export-interactive = Salida interactiva, que necesita un cuaderno en ejecución: { $name }
export-tex = TeX que no se pudo dibujar
export-mermaid = Un diagrama de Mermaid, como código fuente:
export-chart-data = Los datos de este gráfico no están dentro del cuaderno: { $source }
export-chart-failure = No se pudo dibujar este gráfico: { $error }
