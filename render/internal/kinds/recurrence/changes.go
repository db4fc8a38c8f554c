package recurrence

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.Tell("formula", "recurrence"),
		figure.Tell("bound", "bound"), figure.Tell("case", "case"), figure.Tell("method", "method").AsWorking(),
		figure.Tell("degree", "power of n").AsMinor(), figure.Tell("log_power", "power of log n").AsMinor(), figure.Tell("loglog_power", "power of log log n").AsMinor(),
	}
}
