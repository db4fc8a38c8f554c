package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
)

const handoutWork = "200 two-page sheets and keys, with Chinese names"

// commandsSuite times the commands that have no peer.
func commandsSuite(b *bench) error {
	if err := errors.Join(writeCourse(b), b.write("board.in", []byte("10\n300 700\n"))); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 1))
	number := func() string {
		digits := []byte{'7'}
		for len(digits) < 10_000 {
			digits = append(digits, '0'+byte(random.IntN(10)))
		}
		return string(digits)
	}
	if err := b.write("talk.md", talk()); err != nil {
		return err
	}
	return b.measure(
		b.alone("Starting up", "--version"),
		b.alone("The explainer", "build --no-cache -o out"),
		b.alone("A deck of 40 slides, with its page and five figures' files", "build talk.md --slides --no-cache -o out"),
		b.alone("A 4096 px PNG of the 1024×1024 board, with all its pieces", "figure tromino --k 10 --width 4096 -o out/a.png"),
		b.alone("Karatsuba's product of two numbers of 10,000 digits", "run karatsuba --x "+number()+" --y "+number()),
		b.alone("The tromino contest at k = 10", "solve tromino board.in"),
		b.alone(handoutWork, "handout course/sheet.md --roster 200.csv -o out"),
	)
}

// talk is a title and 39 more slides: five figures, and the rest with prose, a pause, a formula, and a list or code.
func talk() []byte {
	text := []byte("# A lecture\n")
	for _, kind := range []string{"merge-sort", "binary-search", "closest-pair", "karatsuba", "tromino"} {
		text = fmt.Appendf(text, "\n## %s\n\n```%[1]s\ncode: pseudo\n```\n", kind)
	}
	for i := range 34 {
		text = fmt.Appendf(text, "\n## Slide %d\n\nEach half is solved alone, in "+siteFormulas[i%4]+".\n\n. . .\n\n", i, i+2)
		if i%4 == 0 {
			text = fmt.Appendf(text, siteCode[i/4%2]+"```\n", i, i)
		} else {
			text = append(text, "::: incremental\n- Divide.\n- Conquer.\n- Combine.\n:::\n"...)
		}
	}
	return text
}

// classesSuite takes minutes and needs a browser, so it runs only when it is named.
// $CLEAVE_EARLIER may give the absolute path of another build of cleave, to print the class beside ours.
func classesSuite(b *bench) error {
	if err := writeCourse(b); err != nil {
		return err
	}
	b.runs = min(b.runs, 3)
	printer := func(cleave string) trial {
		args := strings.Fields("handout course/sheet.md --roster 200.csv -o out --pdf")
		return b.process(command{args: append([]string{cleave}, args...), prepare: b.remove("out"), family: true})
	}
	printing := race{work: handoutWork + ", as PDF", ours: printer(b.cleave)}
	if earlier := os.Getenv("CLEAVE_EARLIER"); earlier != "" {
		printing.peer, printing.theirs, printing.target = b.findPeer("An earlier cleave", earlier, "--version"), printer(earlier), 0.5
	}
	b.note("The PDFs' memory is that of cleave and its browser together: the sum of their proportional set sizes, sampled twice a second.")
	return b.measure(
		b.alone("2,000 two-page sheets and keys", "handout course/sheet.md --roster 2000.csv -o out"),
		b.alone("10,000 two-page sheets and keys", "handout course/sheet.md --roster 10000.csv -o out"),
		printing,
	)
}

// alone is a run of cleave that writes, if anything, to an empty folder called out.
func (b *bench) alone(work, args string) race {
	return race{work: work, ours: b.process(command{args: append([]string{b.cleave}, strings.Fields(args)...), prepare: b.remove("out")})}
}

// writeCourse writes the sample course, and rosters of placeholder names that are named for their sizes.
func writeCourse(b *bench) error {
	stems, branches := []rune("甲乙丙丁戊己庚辛壬癸"), []rune("子丑寅卯辰巳午未申酉戌亥")
	_, err := b.output(b.cleave, "init", "course")
	for _, size := range []int{200, 2000, 10_000} {
		roster := []byte("学号,姓名\n")
		for i := range size {
			roster = fmt.Appendf(roster, "%05d,学生%c%c\n", i+1, stems[i%len(stems)], branches[i/len(stems)%len(branches)])
		}
		err = errors.Join(err, b.write(fmt.Sprint(size, ".csv"), roster))
	}
	return err
}
