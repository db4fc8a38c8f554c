package chocolate

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.PlainField("rows", "rows"),
		figure.PlainField("cols", "columns"),
		figure.PlainField("strategy", "strategy"),
		figure.PlainField("breaks", "breaks"),
	}
}
