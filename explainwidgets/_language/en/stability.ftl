stability-seed = another random draw
stability-fewer = wider bands for numbers
stability-more = narrower bands for numbers
stability-tried = The reasons of { noun-n-cases } were worked out again with { $changes }.
stability-same = The main reasons stay the same for every case.
stability-passed = The main reasons change for at most { $changed } of them.
stability-found = With { $change }, the main reasons ({ $method }) change for { $changed } of these cases; leaving near ties aside, for { $clearly_changed }.
stability-ties = { stability-found } So a reason that only just makes a case's list could as well be another.
stability-failed = With { $change }, the main reasons ({ $method }) clearly change for { $clearly_changed } of these cases. The predictions do not change. { stability-next }
stability-sizes = With { $change }, the effects ({ $method }) agree with the first run by only { $agreement }. { stability-next }
stability-next = Before quoting reasons to anyone, ask an analyst to work them out more finely.
stability-next-model = Have that put right before relying on any reason.

## The table

stability-change = Worked out again with
stability-changed = Cases with other main reasons
stability-clearly = By more than a near tie
stability-agreement = Agreement
stability-note = On { noun-n-cases }. Main reasons are the strongest for the answer, up to { $most }. A new draw also changes the cases that a method compares with, unless those were given. Agreement is 100% when every effect keeps its size and direction.
