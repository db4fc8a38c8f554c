package karatsuba

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Field {
	return []figure.Field{
		figure.PlainField("x", "x"),
		figure.PlainField("y", "y"),
		figure.PlainField("product", "product"),
		figure.PlainField("multiplications", "multiplications").AsWorking(),
		figure.PlainField("z2", "z₂").AsWorking().AsMinor(),
		figure.PlainField("z1", "z₁").AsWorking().AsMinor(),
		figure.PlainField("z0", "z₀").AsWorking().AsMinor(),
	}
}
