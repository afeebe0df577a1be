control-toolbar = Affichage des explications
control-model = Modèle
control-method = Méthode
control-class =
    { $task ->
        [score] Note de
       *[class] Probabilité de
    }
control-predicted-class = la classe prédite
control-scale = Mesuré en
control-chart-options = Options du graphique
control-chart = Graphique
control-chart-name =
    { $chart ->
       *[instance] Barres
        [waterfall] Cascade
        [force] Diagramme de forces
        [model] Effet dans chaque sens
        [model-values] Effet par valeur
        [importance] Ampleur globale
        [beeswarm] Essaim de points
        [curve] en courbe
        [values] par valeur
        [dependence] cas par cas
    }
control-parts-shown = { noun-parts-capital } à afficher
control-all = Tout
control-points = Ramener les barres à { $total } points au total
control-reset = Réinitialiser
control-search = Rechercher
control-predicted = Prédit
control-actual = Réel
control-feature = Variable
control-value = Valeur
control-guide = Aide à la lecture
control-counterfactuals = Qu’est-ce qui changerait la réponse ?
