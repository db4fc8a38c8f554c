package strassen

import (
	"github.com/cleave/cleave/render/internal/figure"
)

func changes() []figure.Telling {
	tellings := []figure.Telling{
		figure.TellMatrix("a", "A"), figure.TellMatrix("b", "B"), figure.TellMatrix("product", "product"),
		figure.Tell("multiplications", "multiplications").AsWorking(), figure.Tell("additions", "additions").AsWorking().AsMinor(),
	}
	for i := range recipes {
		name := productName(i)
		tellings = append(tellings, figure.TellMatrix(name, name).AsWorking().AsMinor())
	}
	return tellings
}
