calibration-skipped = Il faut les résultats réels d’au moins { $n } cas.
calibration-predicted-class = voir juste
calibration-overall = Sur { noun-n-cases }, la probabilité moyenne de { $name } est de { $says }, et cela s’est produit pour { $real } d’entre eux.
calibration-band = Dans une tranche de { noun-n-cases } aux probabilités voisines, la probabilité moyenne est de { $says }, mais cela s’est produit pour { $real } d’entre eux.
calibration-side = Pour { noun-n-cases } avec la prédiction « { $decision } », la probabilité moyenne est de { $says }, mais cela s’est produit pour { $real } d’entre eux.
calibration-verdict =
    { $status ->
        [warning] Ne citez pas ces probabilités et ne fixez pas de seuil sur leur seule base : faites-les d’abord recalibrer sur de nouveaux cas.
        [info] Tranche par tranche, les probabilités s’écartent de { $gap } en moyenne. Il y a trop peu de cas pour dire si c’est le hasard.
       *[passed] Tranche par tranche, les probabilités ne s’écartent que de { $gap } en moyenne.
    }
calibration-says = Le modèle annonce
calibration-happened = Observé
calibration-interval = Compte tenu du hasard
calibration-note = Sur { noun-n-cases }, par tranches de probabilités voisines. Les tranches de moins de { $least } cas ne sont pas affichées. La fourchette qui tient compte du hasard est un intervalle à 95 %.
calibration-model = Ce modèle
calibration-perfect = Parfait
calibration-plot = Plus près de la diagonale, c’est mieux
calibration-x = Probabilité annoncée de { $name }
calibration-y = Fréquence observée
