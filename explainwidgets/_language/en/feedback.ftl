# Notes on what a model got wrong. $label names a feature, a word or a region, and $id a case.

feedback-note-everywhere = Ignore { $label } everywhere.
feedback-note-case = Ignore { $label } in case { $id }.
feedback-note-outcome = The right outcome of case { $id } is { $outcome }.
feedback-no-id = (without an ID)
feedback-none = There are no notes yet.

## The widget's tab

feedback-reason = This reason is wrong
feedback-wrong-here = For this case
feedback-wrong-everywhere = Everywhere
feedback-outcome = The right outcome is
feedback-set-outcome = Note it
feedback-click =
    { $kind ->
        [image] Click a region of the coloured copy to choose it. The chosen one is blacked out.
       *[other] Click a word to choose it.
    }
feedback-not-learnt = No training text has { $label }, so there is nothing to unlearn. You can still mark it for this case.
feedback-needs-outcome = This case’s outcome is not known. Note the right one, or the model’s own answer will be taught.
feedback-notes = Notes
feedback-hint = Mark a reason that the model should not use, or give a case its right outcome. A copy of the model can then learn from your notes.
feedback-undo = Undo
feedback-earlier =
    { $n ->
        [one] { $n } earlier note
       *[other] { $n } earlier notes
    }
feedback-save = Save notes
feedback-retrain = Retrain a copy
feedback-needs-training = To retrain here, give the widget the training outcomes:
feedback-cannot-refit = This model cannot be copied and fitted here. Take the training data with your notes worked in, and train on that:
feedback-retraining = Retraining a copy
feedback-comparing = Comparing the old model with the new
feedback-retrained = Retrained { $name }
feedback-title = { $name }, before and after your notes
feedback-stale = The notes have changed since. Retrain to take that in.
feedback-in-report =
    { $n ->
        [one] { $n } case was used to retrain a model. Its outcome is left out, so that no score counts it.
       *[other] { $n } cases were used to retrain a model, or equal one that was. Their outcomes are left out, so that no score counts them.
    }

## The old model against the new

feedback-question =
    { $topic ->
       *[reliance] Is the marked reliance gone?
        [mistakes] Are the marked mistakes mended?
        [score] What happened to the score?
        [others] What else changed?
    }
feedback-subject = { $label }:
# $alone is false where a proxy is named next.
feedback-verdict =
    { $verdict ->
        [gone]
            { $alone ->
               *[true] The reliance is gone.
                [false] Only the direct reliance is gone.
            }
        [weaker] The reliance is much weaker, but not gone.
        [slight] Neither model relies on it much.
       *[remains] The reliance remains.
    }
feedback-output =
    { $task ->
        [score] the score
        [number] the prediction
       *[class] the chance
    }
feedback-sizes =
    { $scope ->
       *[cases] On { noun-n-cases }, it moved { feedback-output } by { $before } on average, and now by { $after }.
        [training] None of these cases has it. On { noun-n-cases } from training, it moved { feedback-output } by { $before } on average, and now by { $after }.
        [marked] On { noun-n-cases } where it was marked, it moved { feedback-output } by { $before } on average, and now by { $after }.
    }
feedback-at-most = The most is now { $most }.
feedback-only-marked = It was measured nowhere else. If it is never a reason, mark it everywhere.
feedback-proxy =
    { $how ->
       *[moved] Reliance has moved to { $label }, which goes with it in the training data: that moved { feedback-output } by { $before }, and now by { $after }.
        [grown] The new model relies more on { $label }, which goes with it in the training data: that moved { feedback-output } by { $before }, and now by { $after }.
        [kept] The model still relies on { $label }, which goes with it in the training data: that moved { feedback-output } by { $before }, and now by { $after }.
    }
feedback-no-proxy = No single input was found to stand in for it.
feedback-mended =
    { $wrong ->
        [0] The old model was already right in { noun-n-cases } that you marked.
       *[other]
            { $n ->
                [one]
                    { $mended ->
                        [0] The old model was wrong in the case that you marked, and the new one still is.
                       *[other] The old model was wrong in the case that you marked, and the new one is right.
                    }
               *[other] The old model was wrong in { $wrong } of the { $n } cases that you marked. The new one mends { $mended } of { $wrong }.
            }
    }
feedback-broken = The new one is wrong in { noun-n-cases } that you marked and the old one got right.
feedback-noted-errors = On { noun-n-cases } that you marked, the old model was off by { $before } on average, and the new one is off by { $after }.
feedback-assumed =
    { $also ->
        [true] You also marked { noun-n-cases } with no outcome, where the old model’s own answer was taught.
       *[false] For { noun-n-cases } no outcome was given, so the old model’s own answer was taught.
    }
feedback-before = Before
feedback-after = After
feedback-trend =
    { $trend ->
        [better]
            { $task ->
                [number] The new model’s errors are clearly smaller.
               *[class] The new model makes clearly fewer mistakes.
            }
        [worse]
            { $task ->
                [number] The new model’s errors are clearly larger.
               *[class] The new model makes clearly more mistakes.
            }
        [same] In none of these cases is one better than the other.
       *[unclear] The overall difference could be chance.
    }
feedback-flattered = If what you marked was a real reason, that is the price. If it was a flaw that these cases share, the old score was too good to be true.
feedback-pulled = A case that you marked can pull the model a long way, above all if its outcome is unusual.
feedback-less-data = Retraining had the explainer’s reference data, { noun-n-cases }. If the old model had more, that may be a cause.
feedback-cut-offs = The two decide at different cut-offs: the old at { $before }, and the new at { $after }.
feedback-left-out =
    { $n ->
        [0] None of these cases was used as feedback.
        [one] { $n } case is left out of this score, because it was used as feedback.
       *[other] { $n } cases are left out of this score, because they were used as feedback or equal one that was.
    }
feedback-unscored = There is no score: apart from any used as feedback, no case has a known outcome.
feedback-changed = Of the { noun-n-cases } not used as feedback, the decision changed in { $count }.
feedback-changed-how = That makes { $won } right that were wrong, and { $lost } wrong that were right.
feedback-moved = On the { noun-n-cases } not used as feedback, the prediction moved by { $mean } on average, and by { $most } at most.
