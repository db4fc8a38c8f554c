package recurrence

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.PlainField("formula", "recurrence"),
		figure.PlainField("bound", "bound"),
		figure.PlainField("case", "case"),
		figure.PlainField("method", "method").AsWorking(),
		figure.PlainField("degree", "power of n").AsMinor(),
		figure.PlainField("log_power", "power of log n").AsMinor(),
		figure.PlainField("loglog_power", "power of log log n").AsMinor(),
	}
}
