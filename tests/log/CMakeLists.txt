faultline_test(diagnostics)
faultline_test(reading Faultline::report)
faultline_test(runs)
