# The report's frame: what every page of it has.

report-title = Model report
report-footer = This report describes how the model behaves. It does not show what causes outcomes in the real world.
report-licences = Licences of the software in this file
report-preview = This is a preview. To look up a case, save this file and open it in a web browser.
report-preview-alone = This is a preview. To see all of the case, save this file and open it in a web browser.
# $heading is what the IDs are called, such as "Case".
report-case-name = { $heading } { $id }

## Navigation

report-parts = Parts of the report
report-contents = Contents
report-overview = Overview
report-cases = Cases
report-checks = Checks
report-typical = Typical cases
report-about = About
report-find-id = Find a case by ID
report-find-row = Find a case by row number
report-theme = Switch between light and dark
report-print = Print
report-print-all = Print the report
report-previous = ← Previous
report-next = Next →

report-trial = You are trying another cut-off. The list and each case follow it; the overview and the checks keep the report’s own. { $reset }

## Problems

report-failure = This part could not be shown ({ $error }). Try a current browser.
report-no-cases = This report holds no individual cases.
report-one-case = This file is about one case only.
report-no-such-id = No case has the ID “{ $id }”.

## The pages of checks and of typical cases

report-checks-introduction = Can the model and its explanations be trusted? Each answer comes with its evidence. A check that passes rules out one kind of fault, and no other.
report-tally = { $link }: { $tally }.
report-typical-introduction = These come from the data that the model learnt from, and not from the cases in this report.
