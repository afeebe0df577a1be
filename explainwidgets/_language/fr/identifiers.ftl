identifiers-found =
    { $n ->
        [one] { $features } ressemble à un identifiant : aucune valeur ne se répète dans les données d’entraînement. Il porte pourtant { $share } des effets.
       *[other] { $features } ressemblent à des identifiants : aucune valeur ne se répète dans les données d’entraînement. Ils portent pourtant { $share } des effets.
    }
identifiers-next = Un tel numéro n’est pas une vraie raison. S’il ne signifie rien de plus, entraînez à nouveau le modèle sans lui.
