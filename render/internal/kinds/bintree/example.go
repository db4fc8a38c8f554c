package bintree

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/cleave/cleave/algos/bintree"
	"github.com/cleave/cleave/algos/trace"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

// example returns a tree in level order whose diameter avoids the root.
func example(args *figure.Args) []key {
	letters := "ABCDE..FG.H..I..J"
	if args.Seeded() {
		letters = randomExample(args.Random())
	}
	keys := make([]key, len(letters))
	for i, letter := range letters {
		if letter != '.' {
			keys[i] = key{text: string(letter), word: true}
		}
	}
	return keys
}

func randomExample(random *figure.Random) string {
	for {
		root := randomTree(random.Between(9, 12), random)
		left, right := heightsBelow(root)
		if min(left, right) < 0 || max(left, right) > 4 || bintree.Describe(root).Diameter == left+right+2 {
			continue
		}
		return spell(bintree.LevelOrder(root), "", ".", func(id int) string { return string(rune('A' + id)) })
	}
}

func randomTree(n int, random *figure.Random) *bintree.Node {
	return bintree.FromInsertions(random.Perm(n), cmp.Compare[int])
}

func spell(nodes []*bintree.Node, between, null string, name func(id int) string) string {
	names := make([]string, len(nodes))
	for i, node := range nodes {
		if names[i] = null; node != nil {
			names[i] = name(node.ID)
		}
	}
	return strings.Join(names, between)
}

func sample(random *figure.Random) map[string]string {
	n := random.Between(0, figure.Pick(random, 8, 12, 12, 40))
	root, numbers := randomTree(n, random), random.Perm(100)
	prefix := figure.Pick(random, "", "", "", "", "-", "根")
	list := func(nodes []*bintree.Node) string {
		return "[" + spell(nodes, ", ", "null", func(id int) string { return fmt.Sprint(prefix, numbers[id]) }) + "]"
	}
	options := map[string]string{"view": figure.Pick(random, viewOption.Type.Choices...)}
	switch preorder := list(bintree.Preorder(root, nil, nil)); random.Between(0, 2) {
	case 0:
		options["tree"] = list(bintree.LevelOrder(root))
	case 1:
		options["insert"] = preorder
	default:
		options["preorder"], options["inorder"] = preorder, list(bintree.Inorder(root, nil, nil))
	}
	return options
}

var counter = words.Counter(figure.Counter{
	Theory: "n", Sizes: []int{4, 8, 16, 32, 64, 128, 256, 512, 1024}, MinSize: 1, MaxSize: maxNodes,
	Count: func(ctx context.Context, n int, random *figure.Random) (int64, error) {
		rec := &trace.Recorder{Budget: 4 * n, Omit: []string{"combine"}} // which leaves one fact for each call
		bintree.Height(randomTree(n, random), rec)
		return int64(len(story.Replay(rec).Moments)), ctx.Err()
	},
})
