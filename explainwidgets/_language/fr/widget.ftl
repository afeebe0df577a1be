widget-tab =
    { $tab ->
       *[case] Ce cas
        [what-if] Et si… ?
        [contrast] Contraste
        [similar] Cas semblables
        [model] Le modèle
        [performance] Performance
        [compare] Modèles comparés
        [methods] Méthodes comparées
        [feedback] Corrections
        [checks] Contrôles
    }
widget-case = Cas { $id }
widget-save = Enregistrer le rapport
widget-more-tabs = Autres onglets
widget-save-hint = Écrire un fichier HTML lisible hors ligne
widget-download = Le télécharger
widget-previous = Cas précédent
widget-next = Cas suivant
widget-position = Position parmi ces cas
widget-total = sur { noun-n-cases }
widget-search-hint =
    { $kind ->
        [text] Identifiant ou texte
        [mixed] Identifiant ou texte
       *[other] Chercher un identifiant
    }
widget-show = Afficher
widget-list =
    { $list ->
       *[all] tous les cas
        [misclassified] mal classés
        [confidently-wrong] erreurs à forte confiance
        [borderline] cas limites
        [largest-errors] plus grandes erreurs
        [models-disagree] modèles en désaccord
    }
widget-any = tous
widget-filters = Filtres
widget-filters-hint = Filtrer par classe ou selon la valeur d’une variable
widget-clear = Effacer les filtres
widget-none-found = Aucun cas ne correspond à la recherche et aux filtres.
widget-outside = Ce cas ne correspond pas à la recherche et aux filtres.
widget-options-hint = Combien de barres, et à quelle échelle
widget-threshold =
    { $unit ->
        [points] Masquer les barres sous (points)
        [bits] Masquer les barres sous (bits)
       *[none] Masquer les barres sous
    }
widget-stopped = Arrêté.
widget-saved = Enregistré : { $path }
widget-working = { $doing }…
widget-progress = { $doing } : { $done } sur { $n }
widget-explaining-one = Explication de ce cas
widget-explaining = Explication des cas
widget-explaining-all = Explication de tous les cas pour le rapport
widget-predicting = Prédiction de tous les cas
widget-scoring = Évaluation du modèle
widget-averaging = Calcul de la moyenne sur les cas d’entraînement
widget-finding-pairs = Essai de paires de variables
widget-finding-rationale = Recherche d’un extrait
widget-finding-changes = Recherche de changements
widget-finding-similar = Recherche de cas semblables
widget-finding-typical = Recherche de cas typiques
widget-checking = Contrôles en cours
widget-rationale = Trouver un extrait qui suffit à lui seul
widget-pairs = Essayer des paires de variables
widget-typical = Afficher des cas de référence typiques et des exceptions
widget-edit-table = Changez une valeur, et le modèle répond à nouveau.
widget-edit-text = Modifiez le texte, et le modèle répond au fil de la frappe.
widget-edit-image = Cliquez sur des zones de la copie colorée pour les masquer, et le modèle répond à nouveau.
widget-text = Texte à essayer
widget-other-field = Changer aussi
widget-choose-field = choisir une variable
widget-bad-duration = « { $value } » n’est pas une durée. Écrivez-la ainsi : { $example }.
widget-reset-hint = Rétablir les valeurs d’origine du cas
widget-before = Cas { $id }, tel quel
widget-after = Avec vos changements
widget-stays = La { noun-output } reste à { $old }.
widget-stays-near = La { noun-output } reste proche de { $old } ({ $effect }).
widget-moves = La { noun-output } passe de { $old } à { $new }.
widget-changes-hint = Chercher des changements
widget-search-changes = Chercher de petits changements
widget-fixed = Ne pas changer
widget-goal = Objectif
widget-level = La prédiction à atteindre
widget-at-least = au moins
widget-at-most = au plus
widget-other-class = toute autre classe
widget-apply = Essayer
widget-add-name =
    { $noun ->
       *[feature] ajouter une variable
        [column] ajouter une colonne
    }
widget-remove-name = Retirer { $name }
widget-unknown-name =
    { $noun ->
       *[feature] Aucune variable ne s’appelle « { $name } ».
        [column] Aucune colonne ne s’appelle « { $name } ».
    }
widget-guess-name = Vouliez-vous dire « { $name } » ?
widget-correct-name = Corrigez le nom ou videz le champ pour continuer.
widget-effect-of = Effet de
widget-effect-shown = affiché
widget-by-value = { $label }, par valeur
widget-sample =
    { $finished ->
       *[true] Il s’agit de { $size } cas tirés au hasard parmi { $n }.
        [false] Il s’agit pour l’instant de { $size } cas tirés au hasard parmi { $n }.
    }
widget-use-all = Les utiliser tous
widget-click-dot = Cliquez sur un point pour ouvrir son cas.
widget-click-feature = Cliquez sur une variable pour voir son effet.
widget-click-value = Cliquez sur une valeur pour voir les cas concernés.
widget-click-part = Cliquez sur { noun-a-part } pour voir les cas concernés.
widget-colours =
    { $task ->
        [number] À côté de chaque image, les zones { $orange } augmentent la prédiction et les { $blue } la diminuent.
       *[class] À côté de chaque image, les zones { $orange } plaident pour la classe prédite et les { $blue } contre elle.
    }
widget-orange = orange
widget-blue = bleues
widget-click-image = Cliquez sur une image pour l’ouvrir.
widget-tile = Cas { $id } : { $answer }
widget-step = Les parcourir
widget-disagreement =
    { $task ->
        [number] Les modèles diffèrent le plus pour { $count } sur { noun-n-cases }.
       *[class] Les modèles sont en désaccord pour { $count } sur { noun-n-cases }.
    }
widget-inapplicable = Cette méthode ou cette mesure ne s’y applique pas.
widget-all-cases = Sur l’ensemble de ces cas
widget-overall = Sur de nombreux cas
widget-over = Sur { $n } cas
widget-tick-methods = Cochez au moins deux méthodes pour voir où elles concordent.
widget-compare-overall = Les comparer sur de nombreux cas
widget-checks = Les contrôles vérifient si les raisons sont les vraies, si elles sont stables et si l’on peut prendre le modèle au mot. Ils appellent le modèle de nombreuses fois, et ne sont donc lancés qu’à votre demande.
widget-sensitive = Comparer les groupes selon
widget-sanity = Comparer aussi avec une copie qui n’a rien appris
widget-run-checks = Lancer les contrôles
widget-field-unit = { $label } ({ $unit })
