package bintree

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/kinds/kindtest"
)

// routes are a tree's keys by their ways down from the root, where 0 is left and 2 is right.
type routes map[string]string

func decode(t *testing.T, value figure.Value) (keys []string) {
	t.Helper()
	if err := json.Unmarshal(value.JSON(), &keys); err != nil {
		t.Fatal(err)
	}
	return keys
}

func routesOfLevels(keys []string) routes {
	tree, waiting := routes{}, []string{""}
	for i, key := range keys {
		if key != "" {
			tree[waiting[i]], waiting = key, append(waiting, waiting[i]+"0", waiting[i]+"2")
		}
	}
	return tree
}

// routesOfOrders inserts the preorder into a search tree that is ordered as the inorder is.
func routesOfOrders(preorder, inorder []string) routes {
	tree := routes{}
	for _, key := range preorder {
		route := ""
		for tree[route] != "" {
			route += map[bool]string{true: "0", false: "2"}[slices.Index(inorder, key) < slices.Index(inorder, tree[route])]
		}
		tree[route] = key
	}
	return tree
}

// order sorts the routes with an ending, which puts a node before, between or after its subtrees.
func (tree routes) order(ending string) (keys []string) {
	var ended []string
	for route := range tree {
		ended = append(ended, route+ending)
	}
	slices.Sort(ended)
	for _, route := range ended {
		keys = append(keys, tree[strings.TrimSuffix(route, ending)])
	}
	return keys
}

func (tree routes) measure() (height, diameter, throughRoot int) {
	for a := range tree {
		height = max(height, len(a))
		for b := range tree {
			shared := 0
			for shared < min(len(a), len(b)) && a[shared] == b[shared] {
				shared++
			}
			if diameter = max(diameter, len(a)+len(b)-2*shared); shared == 0 {
				throughRoot = max(throughRoot, len(a)+len(b))
			}
		}
	}
	return height, diameter, throughRoot
}

func TestAClassAgreesWithBruteForce(t *testing.T) {
	measures := map[[2]int]bool{}
	for student := 1; student <= 200; student++ {
		drawn := kindtest.Pose(t, Kind(), "ask: answer, traversals, preorder, inorder, postorder, height, diameter", student)
		hidden := kindtest.Pose(t, Kind(), "ask: rebuild, postorder, height, diameter", student)
		tree := routesOfLevels(decode(t, drawn.Given["tree"]))
		rebuilt := routesOfOrders(decode(t, hidden.Given["preorder"]), decode(t, hidden.Given["inorder"]))
		answered := routesOfLevels(decode(t, hidden.Parts[0].Answer))
		if !reflect.DeepEqual(rebuilt, tree) || !reflect.DeepEqual(rebuilt, answered) || len(hidden.Given) != 2 {
			t.Fatalf("%v is rebuilt as %v from %v", tree, hidden.Parts[0].Answer, hidden.Given)
		}
		all := [][]string{tree.order(""), tree.order("1"), tree.order("3")}
		height, diameter, throughRoot := tree.measure()
		parts := slices.Concat(drawn.Parts, hidden.Parts[1:])
		for i, answer := range []any{all, all, all[0], all[1], all[2], height, diameter, all[2], height, diameter} {
			text, _ := json.Marshal(answer)
			lines := len(parts[i].Working)
			workedInFirst := 1 <= i && i <= 4 && lines == 0
			if string(parts[i].Answer.JSON()) != string(text) || lines < 3 && !workedInFirst || lines > 10 {
				t.Fatalf("%v, part %d: got %s in %d lines, want %s", tree, i, parts[i].Answer, lines, text)
			}
		}
		children := map[[2]bool]bool{}
		for route := range tree {
			children[[2]bool{tree[route+"0"] != "", tree[route+"2"] != ""}] = true
		}
		if measures[[2]int{height, diameter}] = true; len(tree) != 11 || throughRoot >= diameter || len(children) != 4 {
			t.Errorf("%v is a poor exercise", tree)
		}
	}
	if got := fmt.Sprint(measures); got != "map[[4 5]:true [4 6]:true [5 7]:true [5 8]:true]" {
		t.Errorf("heights and diameters: %s", got)
	}
}

func TestAHiddenTreeLeavesNoTraceInTheBlank(t *testing.T) {
	blank := func(inorder string) (shapes []string) {
		posed := kindtest.Pose(t, Kind(), "preorder: 1,2,3,4\ninorder: "+inorder+"\nask: postorder, height", 1)
		drawing, err := posed.Question.Draw(figure.English)
		if err != nil {
			t.Fatal(err)
		}
		for _, item := range drawing.Scene.Panels[0].Items {
			shapes = append(shapes, fmt.Sprint(item.ID, item.Role, item.Path))
		}
		return append(shapes, fmt.Sprint(drawing.Scene.Panels[0].Height))
	}
	if chain, bushy := blank("1,2,3,4"), blank("3,2,1,4"); !slices.Equal(chain, bushy) {
		t.Errorf("the blanks differ:\n%v\n%v", chain, bushy)
	}
}

func TestAnswerFollowsTheBlock(t *testing.T) {
	for block, want := range map[string]string{
		"insert: 2,1,3":                              "[[2,1,3],[1,2,3],[1,3,2]]",
		"insert: 2,1,3\nview: diameter":              "2",
		"preorder: 1,2\ninorder: 1,2":                "[1,null,2]",
		"preorder: 1,2\ninorder: 2,1\nview: inorder": "[2,1]",
	} {
		posed, drawn, err := kindtest.TryPose(t, Kind(), block+"\nask: answer", 1)
		if err != nil || len(drawn) > 0 || string(posed.Parts[0].Answer.JSON()) != want {
			t.Errorf("%s: drew %v, %v", block, drawn, err)
		}
	}
	got := kindtest.Generated(t, Kind(), "view: height\nask: answer", 2)
	if got != "map[tree:[J,D,B,A,I,null,null,K,null,null,G,null,F,C,null,null,H,E]]\n"+
		"map[tree:[B,G,I,D,H,null,null,C,null,null,J,E,F,A,K]]\n" {
		t.Errorf("%q", got)
	}
}

func TestAuthorsTreesAreAskedCleanly(t *testing.T) {
	for _, tree := range []string{
		"tree: 7", "tree: " + count(31, ","), "insert: " + count(12, ","), "insert: walnut, elm, sycamore, 根, ash",
	} {
		for _, questions := range []string{"traversals, height", "rebuild, postorder, height, diameter"} {
			kindtest.DrawExercise(t, Kind(), tree+"\nask: "+questions)
		}
	}
}

func TestUnaskableTreesAreRefused(t *testing.T) {
	for block, want := range map[string]string{
		"ask: rebuild, inorder":                      "cannot also be asked",
		"ask: answer, rebuild":                       "cannot also be asked",
		"tree: 1,1\nask: rebuild":                    "twice",
		"tree: []\nask: height":                      "needs 1 to 31 nodes",
		"ask: height\ninsert: " + count(32, ","):     "needs 1 to 31 nodes",
		"ask: height\ntree: " + count(31, "000000,"): "too wide",
	} {
		if _, _, err := kindtest.TryPose(t, Kind(), block, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", block, err)
		}
	}
}

func BenchmarkExercise(b *testing.B) {
	kind := Kind()
	for student := 0; b.Loop(); student++ {
		kindtest.Pose(b, kind, "ask: answer", student)
	}
}
