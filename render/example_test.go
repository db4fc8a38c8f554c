package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"io"

	"github.com/cleave/cleave/render"
)

func ExampleRun() {
	values, _ := render.Run(context.Background(), "tromino", render.Options{Set: map[string]string{"k": "1", "hole": "1,1", "cell": "2,2"}})
	for _, value := range values {
		fmt.Println(value.Name, string(value.JSON))
	}
	// Output:
	// count 1
	// partners [[1,2],[2,1]]
	// tiles [[2,2,1]]
}

func ExampleFigure() {
	var file bytes.Buffer
	opts := render.Options{Set: map[string]string{"hole": "3,3", "width": "800"}, Format: "png", Step: "apart"}
	if err := render.Figure(context.Background(), &file, "tromino", opts); err != nil {
		fmt.Println(err)
	}
	picture, _ := png.DecodeConfig(&file)
	fmt.Println(picture.Width)
	// Output: 800
}

func ExampleDiagnostics() {
	err := render.Figure(context.Background(), io.Discard, "tromino", render.Options{Set: map[string]string{"hoel": "3,3"}})
	for _, problem := range render.Diagnostics(err) {
		fmt.Printf("%s: %s (%s)\n", problem.Option, problem.Message, problem.Hint)
	}
	// Output: hoel: tromino has no option "hoel" (did you mean "hole"?)
}
