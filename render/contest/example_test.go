package contest_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"testing/fstest"

	"github.com/cleave/cleave/render/contest"
)

func ExampleSolve() {
	opts := contest.Options{Stdin: strings.NewReader("2\n2 16 1\n3 4 33\n")}
	if err := contest.Solve(context.Background(), os.Stdout, "hilbert", "-", opts); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 30
	// 50
}

func ExampleCheck() {
	files := fstest.MapFS{
		"board.in":    {Data: []byte("1\n1 1\n")},
		"student.out": {Data: []byte("2 1 2\n")},
	}
	verdict, err := contest.Check(context.Background(), "tromino", "board.in", "student.out", contest.Options{FS: files})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Accepted, verdict.Fault, verdict.Line, verdict.Row, verdict.Col)
	// Output: false on the hole 1 1 1
}
