segment-title = Là où il fait moins bien
segment-condition =
    { $test ->
        [at-most] { $label } vaut au plus { $value }
        [over] { $label } dépasse { $value }
        [until] { $label } n’est pas après { $value }
        [after] { $label } est après { $value }
        [is-not] { $label } n’est pas { $value }
        [missing] { $label } manque
        [known] { $label } a une valeur
       *[is] { $label } est { $value }
    }
segment-where = Quand { $conditions }
segment-worse = Point faible { $number } : quand { $conditions }
segment-list = Point faible { $number }
segment-rule =
    { $kind ->
        [missed] { $conditions }, et le modèle ne prédit pas « { $name } »
        [false-alarm] { $conditions }, et le modèle prédit « { $name } »
       *[all] { $conditions }
    }
segment-errors =
    { $kind ->
        [missed] Sur les { $n } cas de ce type qu’il ne signale pas, { $error } sont « { $name } » et donc manqués, contre { $elsewhere } des autres cas non signalés.
        [false-alarm] Sur les { $n } cas de ce type qu’il signale comme « { $name } », { $error } sont de fausses alertes, contre { $elsewhere } des autres cas signalés.
        [number] Dans ces { $n } cas, il se trompe de { $error } en moyenne, contre { $elsewhere } dans les autres.
       *[all] Il se trompe pour { $error } de ces { $n } cas, contre { $elsewhere } des autres.
    }
segment-next = Faites vérifier ces cas par une personne, ou donnez plus d’informations au modèle.
segment-only = Seulement les cas où { $rule }.
segment-too-few = La recherche de points faibles demande au moins { $least } cas avec un résultat, et il y en a { $n }.
segment-confirmed = Le modèle fait nettement moins bien sur certains types de cas. Chacun a été trouvé dans une partie des { $n } cas, puis confirmé dans le reste.
segment-none = Dans ces { $n } cas, aucune règle simple n’en isole où le modèle fait nettement moins bien.
