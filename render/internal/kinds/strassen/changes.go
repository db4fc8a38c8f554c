package strassen

import (
	"github.com/cleave/cleave/render/internal/figure"
)

func changes() []figure.Field {
	fields := []figure.Field{
		figure.MatrixField("a", "A"),
		figure.MatrixField("b", "B"),
		figure.MatrixField("product", "product"),
		figure.PlainField("multiplications", "multiplications").AsWorking(),
		figure.PlainField("additions", "additions").AsWorking().AsMinor(),
	}
	for i := range recipes {
		name := productName(i)
		fields = append(fields, figure.MatrixField(name, name).AsWorking().AsMinor())
	}
	return fields
}
