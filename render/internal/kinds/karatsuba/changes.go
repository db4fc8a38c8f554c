package karatsuba

import "github.com/cleave/cleave/render/internal/figure"

func changes() []figure.Telling {
	return []figure.Telling{
		figure.Tell("x", "x"), figure.Tell("y", "y"),
		figure.Tell("product", "product"), figure.Tell("multiplications", "multiplications").AsWorking(),
		figure.Tell("z2", "z₂").AsWorking().AsMinor(), figure.Tell("z1", "z₁").AsWorking().AsMinor(), figure.Tell("z0", "z₀").AsWorking().AsMinor(),
	}
}
