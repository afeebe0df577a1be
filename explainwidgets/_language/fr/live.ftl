live-invitation = Ce fichier contient le modèle lui-même, vous pouvez donc l’essayer : { $new }.
live-invitation-cases = Ou { $cases } et changez ses valeurs.
live-enter = saisissez un nouveau cas
live-open = ouvrez un cas
live-edit = Changer ses valeurs
live-new = Nouveau cas
live-about = Le modèle lui-même
live-about-carried = Il est dans ce fichier, pour que l’on puisse essayer n’importe quelles valeurs. Quiconque a le fichier peut utiliser et copier le modèle, et un grand modèle peut révéler des détails des cas dont il a appris. La copie a été comparée au vrai modèle, et se vérifie à chaque ouverture du fichier.
live-unsound = La modification est désactivée : dans ce navigateur, le modèle de ce fichier ne donne pas les réponses qu’a données le vrai modèle. Essayez un autre navigateur, ou demandez une nouvelle copie du fichier.

live-title = Et si : { $heading } { $id }
live-back = Retour au cas
live-not-real = cas fictif
live-made-up = Ce que vous saisissez ici est fictif. Cela montre comment le modèle répondrait, et ne change rien au rapport.
live-typical-rest = Les valeurs que vous n’avez pas saisies sont des valeurs typiques.
live-unseen-level = une valeur inconnue du modèle
live-field-days = { $label } (jours)
live-clash = Le modèle n’a presque jamais vu cette valeur de { $label } avec cette valeur de { $other } : sa réponse est donc douteuse.

live-unreadable =
    { $kind ->
        [date] { $label } demande une date complète.
       *[number] { $label } demande un nombre, écrit comme { $example }.
    }
live-unknown-value =
    { $kind ->
        [level] « { $value } » ne fait pas partie des valeurs de { $label } que propose ce modèle.
       *[other] L’adresse donne « { $value } » pour { $label }, ce qui est illisible. Saisissez la valeur ici.
    }
live-unknown-column = L’adresse nomme « { $column } », qui n’est pas une colonne du modèle. Corrigez-la, ou appuyez sur « Réinitialiser ».
live-needs-value = Le modèle a besoin d’une valeur pour { $label }.
live-limit =
    { $side ->
        [low] Ce fichier ne peut pas répondre pour une valeur de { $label } inférieure à { $limit }.
       *[high] Ce fichier ne peut pas répondre pour une valeur de { $label } supérieure à { $limit }.
    }
live-no-answer = Le modèle n’a pas de réponse pour des valeurs aussi extrêmes.

live-curve = Une variable, sur toute son étendue
live-flip =
    { $way ->
        [up] Quand { $label } augmente, la prédiction change pour la première fois à { $value }, et devient « { $name } ».
        [down] Quand { $label } diminue, la prédiction change pour la première fois à { $value }, et devient « { $name } ».
       *[none] Avec { $label } à { $value }, la prédiction devient « { $name } ».
    }
live-no-flip = À elle seule, aucune valeur de { $label } entre { $low } et { $high } ne change la prédiction.
live-curve-key = Toutes les autres valeurs restent comme ci-dessus.
live-curve-dot = Le point plein est la valeur actuelle.
live-curve-shade = Dans les zones ombrées, la prédiction est différente.
