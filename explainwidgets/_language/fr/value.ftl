value-missing = non renseigné
value-other = autres valeurs
value-blank = (vide)
value-hidden = masqué
value-yes = oui
value-no = non
value-none-set = aucun
value-column = Colonne { $number }
value-column-step = Colonne { $number }, pas { $step }
value-days =
    { $n ->
        [one] { $number } jour
       *[other] { $number } jours
    }
value-quoted = « { $text } »
value-any = toute valeur
value-up-to = jusqu’à { $high }
value-from-to = de { $low } à { $high }
value-over-to = plus de { $low }, jusqu’à { $high }
value-over = plus de { $low }
value-after = après le { $low }
value-percent = { $number } %
value-under = moins de { $limit }
value-and = { $first } et { $last }
value-or = { $first } ou { $last }
value-others = { $n } autres
value-use = occurrence { $number } sur { $total }
value-region = Zone { $number }
value-image-share = { $share } de l’image
value-place =
    { $place ->
        [0] en haut à gauche
        [1] en haut
        [2] en haut à droite
        [3] à gauche
       *[4] au centre
        [5] à droite
        [6] en bas à gauche
        [7] en bas
        [8] en bas à droite
    }
value-or-more = { $low } ou plus

value-normal = normal
value-anomaly = anomalie
value-cluster = Groupe { $number }
value-not = non { $name }
