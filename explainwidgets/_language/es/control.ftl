control-toolbar = Cómo se muestran las explicaciones
control-model = Modelo
control-method = Método
control-class =
    { $task ->
        [score] Puntuación de
       *[class] Probabilidad de
    }
control-predicted-class = la clase predicha
control-scale = Medido en
control-chart-options = Opciones del gráfico
control-chart = Gráfico
control-chart-name =
    { $chart ->
       *[instance] Barras
        [waterfall] Cascada
        [force] Gráfico de fuerzas
        [model] Efecto en cada sentido
        [model-values] Efecto por valor
        [importance] Magnitud global
        [beeswarm] Enjambre de puntos
        [curve] como curva
        [values] por valor
        [dependence] caso por caso
    }
control-parts-shown = { noun-parts-capital } visibles
control-all = Todo
control-points = Escalar las barras a { $total } puntos en total
control-reset = Restablecer
control-search = Buscar
control-predicted = Predicho
control-actual = Real
control-feature = Variable
control-value = Valor
control-guide = Cómo leer esto
control-counterfactuals = ¿Qué cambiaría la respuesta?
