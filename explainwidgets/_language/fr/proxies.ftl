proxies-skipped = Il faut une autre variable, et au moins { $n } cas dans deux groupes.
proxies-sees =
    { $sees ->
        [true] Le modèle voit directement { $label }.
       *[false] Le modèle ne voit pas directement { $label }.
    }
proxies-found =
    { $n ->
        [one] { $labels } peut se substituer à cette variable, ou à l’un de ses groupes, et représente { $share } de l’effet total du modèle.
       *[other] { $labels } peuvent se substituer à cette variable, ou à l’un de ses groupes, et représentent { $share } de l’effet total du modèle.
    }
proxies-none = Aucune autre variable ne lui est, à elle seule, étroitement liée.
proxies-together = Ensemble, les autres variables révèlent le groupe dans { $share } des cas, contre { $guess } en citant toujours le plus grand groupe.
proxies-not-together = Même ensemble, les autres ne révèlent guère mieux le groupe d’un cas que le hasard.
proxies-next = Retirer { $label } ne suffit donc pas à cacher cette information. Vérifiez que les variables qui lui sont liées sont nécessaires à la décision.
proxies-tie = Lien avec { $label }
proxies-note = Un lien va de 0 à 1. À partir de { $limit }, une variable compte comme un substitut : un moyen pour le modèle de distinguer les groupes.
