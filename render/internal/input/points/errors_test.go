package points

import (
	"errors"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/internal/diag"
)

// An unreadable file has one problem, whose first line starts with want after the file's name.
type unreadable struct{ text, columns, want string }

func unreadableFiles() []unreadable {
	const unclear = "1:1: this line is not a point, and it is unclear"
	const third = "these points have a third coordinate"
	return []unreadable{
		{"", "", "1:1: the file holds no points"},
		{"x,y\n", "", "1:1: the file holds no points"},
		{"# nothing\n0\n", "", "1:1: the file holds no points"},
		{"[]", "", "1:1: the file holds no points"},
		{"PK\x03\x04", "", "1:1: this workbook is damaged"},
		{"1 2\n\xff 3\n", "", "2:1: the text here is not valid UTF-8"},

		{"1,2\n3,NaN\n", "", `2:3: y is "NaN", which is not a finite number`},
		{"1 2\n-inf 3\n", "", `2:1: x is "-inf", which is not a finite number`},
		{"1,2\n#N/A,3\n", "", `2:1: x is "#N/A"`},
		{"x;y\n1;2\n#VALEUR!;3\n5;6\n", "", `3:1: x is "#VALEUR!", which is not a finite number`},
		{"#¡VALOR! 3\n1 2\n", "", `1:1: x is "#¡VALOR!"`},
		{"y\tx\n1\t2\n########\t4\n", "", `3:1: y is "########"`},
		{"1 2\n1e999 3\n", "", `2:1: x is "1e999", which is too large`},
		{"1 1e-99999999999999999999\n", "", `1:3: y is "1e-99999999999999999999", which is too close to zero`},
		{"1 2\n0x10 3\n", "", `2:1: x is "0x10", which is not a number`},
		{"名称,x,y\n北京,1,\n", "", "2:6: y is missing"},
		{"x;y\n1.234,5;2\n", "", `2:1: x is "1.234,5", which has a thousands separator`},
		{"x,y\n(2.5),1\n", "", `2:1: x is "(2.5)", which is not a number`},
		{"1,234;5\n7;8\n", "", `1:1: "1,234" could have a decimal comma or a thousands separator`},
		{"950;1.200\n", "", `1:5: "1.200" could have a decimal point or a thousands separator`},
		{"0.5,2\n\"1,234\",3\n", "", `2:2: "1,234" has a thousands separator, or another decimal mark than "0.5" on line 1`},
		{"1.234;2\n0,5;3\n", "", `1:1: "1.234" has a thousands separator, or another decimal mark than "0,5" on line 2`},
		{"0,2 1,1\n", "", "1:1: this could be two points"},

		{"x\ty\n1.200\t2.300\n950\t100\n4.100\t800\n", "", `2:1: "1.200" could have a decimal point or a thousands separator`},
		{"1.200 2.300\n950 100\n", "", `1:1: "1.200" could have a decimal point`},
		{"|1.200|2.300|\n|4.100|1.800|\n", "", `1:2: "1.200" could have a decimal point`},
		{"(1.200; 2.300), (950; 100)", "", `1:2: "1.200" could have a decimal point`},

		{"x,y,z\n0,0,0\n0,0,100\n3,4,0\n", "", `3:5: these points have a third coordinate, which is "100" here and "0" on line 2`},
		{"lat;lon;Elevation (m)\n0;0;0\n0;0;1,5\n", "", "3:5: " + third},
		{"# pos_x pos_y pos_z\n0 0 0\n0 0 1\n", "", "3:5: " + third},
		{"name,geometry\nA,POINT Z (0 0 0)\nB,POINT (0 0 1)\n", "", "3:14: " + third},
		{`[{"x":0,"y":0,"z":0},{"x":0,"y":0,"z":1}]`, "", "1:39: " + third},
		{`{"x":[0,0,0],"y":[0,0,0],"z":[0,0,1]}`, "", "1:35: " + third},
		{`[["x","y","z"],[0,0,0],[0,0,1]]`, "", "1:29: " + third},
		{`{"type":"MultiPoint","coordinates":[[0,0,0],[0,0,1]]}`, "", "1:50: " + third},

		{"name,x,y\nA,1,2\n# 2,1,0\n", "", `3:1: this could be a comment, or a point called "# 2"`},
		{"# 1;0;0\nA;1;2\n", "", `1:1: this could be a comment`},
		{"A 1 2\n# 2 1 0\n", "", `2:1: this could be a comment, or a point called "# 2"`},
		{"name,WKT\nA,POINT (1 2)\n# 2,POINT (1 0)\n", "", `3:1: this could be a comment`},
		{"A (1, 2)\n#2 (1, 0)\n", "", `2:1: this could be a comment, or a point called "#2"`},

		{"name,x,y\nNorth total,4,6\n" + strings.Repeat("A,1,2\n", 20), "", `2:1: this row, "North total", looks like a summary`},
		{"id,x,y\n1,1,2\n小计,1,2\n2,3,4\n", "", `3:1: this row, "小计", looks like a summary`},
		{"x,y,note\n1,2,\n1,2,Avg.\n", "", `3:5: this row, "Avg.", looks like a summary`},
		{"id,x,y\n1,1,2\n2,3,4\n,4,6\n", "", "4:2: this row has no label, and holds the sum"},
		{"name,x,y\nA,1,2\nB,3,4\n,2,3\n", "", "4:2: this row has no label, and holds the sum or the mean"},
		{`{"A":[1,2],"Total":[1,2]}`, "", `1:20: this row, "Total", looks like a summary`},

		{"1 2 3\n4 5 6\n", "", "1:1: there are 3 columns, and no header says which are x and y"},
		{"n/a 2 3\n4 5 6\n", "", "1:1: there are 3 columns"},
		{"a,b,c\n1,2,3\n", "", "1:1: there are 3 columns"},
		{"1,5,2,5\n3,5,4,5\n", "", "1:1: there are 4 columns"},
		{"a,b,dx,dy\n1,2,3,4\n", "", "1:1: there are 4 columns"},
		{"x,y,X\n1,2,3\n", "", "1:1: x could be column 1"},
		{"y,z\n1,2\n", "", "1:1: the header names only one of x and y"},
		{"id,y\n1,2\n", "", "1:1: one of the two columns of numbers only numbers the rows"},
		{"x,y\n1,2\n1,5,2\n", "", "3:1: this row has 3 values, not 2"},
		{"x,y,\n1,2,\n1,5,2\n", "", "3:1: this row has 3 values, not 2"},
		{"x,y,name,\n1,2,A,\n1,5,2,B,\n", "", "3:1: this row has 4 values, not 3"},
		{"1 2\n3\n4 5\n", "", "2:1: this row has 1 value, not 2"},
		{"x,y,w\n1,2,3\n4,5\n", "", "3:1: this row has 2 values, not 3"},
		{"x,y\n1,2\n\"3,4\n5,6\n", "", "3:1: a quotation mark in this row is never closed"},
		{"x,y\n1,2\n\"3\"4,5\n", "", "3:1: text follows a closing quotation mark"},
		{"name,x,y\nA,1,2\n#2,3,4\n", "", `3:1: this could be a comment, or a point called "#2"`},
		{"name,x,y\nA,1,2\nB,3,4\nTotal,4,6\n", "", `4:1: this row, "Total", looks like a summary`},
		{"name,x,y\nA,1,2\nSum,1,2\nMax,1,2\n", "", `3:1: this row, "Sum", looks like a summary`},
		{"name,x,y\nA,1,2\n%2,3,4\n", "", `3:1: this could be a comment, or a point called "%2"`},
		{"0,1\n0.5,2.0\n1.5,1.0\n", "", "1:1: this row could be a point, or the header that pandas"},
		{"name,2023,2024\nA,1,2\nB,3,4\n", "", `1:1: this row could be a header, or a point called "name"`},
		{"x,0,1\ny,2,5\n", "", "1:1: x and y run along the rows"},
		{"Point,A,B\nx,0,1\ny,2,5\n", "", "1:1: x and y run along the rows"},
		{"横坐标,0,1\n纵坐标,2,5\n", "", "1:1: x and y run along the rows"},
		{"x = [0, 1]\ny = [2, 5]\n", "", `1:1: "x" could be the name of a point, or the list`},
		{`{"xs":[0,1],"ys":[2,5]}`, "", `1:7: "xs" could be the name of a point, or the list`},
		{"0;1\n0,5;2,0\n1,5;1,0\n", "", "1:1: this row could be a point, or the header that pandas"},
		{"0\t1\n0.5488135039273248\t0.5\n0.25\t0.75\n", "", "1:1: this row could be a point, or the header that pandas"},
		{"Ort;x;y\nA;1;2\nMittelwert;1;2\n", "", `3:1: this row, "Mittelwert", looks like a summary`},
		{"Towns,2023,2024\nname,x,y\nA,1,2\n", "", "2:1: this row names the columns, but it is below"},
		{"x,y\n1,2\ny,x\n3,4\n", "", "3:1: this row names the columns"},
		{"x,y\n1,5,2\n", "", "2:1: this row has 3 values, not 2"},
		{"\"0.5,2\"\n\"1.5,1\"\n", "", "1:1: this row is all in one cell"},
		{"x=0, y=2\nx=1, y=1\n", "", "1:1: neither this line nor"},
		{"WKT,id\nPOINT (1 2),1\nPOINT EMPTY,2\n", "", `3:1: the geometry "POINT EMPTY" is not one point`},
		{"[[1. 2.]\n ...\n [3. 4.]]", "", "2:2: these dots stand for points that were left out"},
		{"(1, 2), …, (3, 4)", "", "1:9: these dots stand for points"},
		{"P = [1 2\n3 4\n5 6\n7];", "", "4:1: a point is x and y, but this one has 1 value"},
		{"[1 2; 3 4; 5 6%; 7 8]", "", `1:14: y is "6%"`},
		{"[0,2; 1,1]", "", "1:2: this could be two points"},
		{"[{'x': 0, 'y': 2}]", "", "1:3: this is not valid JSON"},
		{`{"A":[0,1],"rest":[[4,5]]}`, "", "1:1: this object holds more than one thing"},
		{`{"x":{"a":1,"b":2},"y":{"b":3,"a":4}}`, "", "1:24: the columns do not have the same keys"},
		{`[["x","y"],[1,2],[3]]`, "", "1:18: this is not a list of 2 values"},
		{"1km 2km\n3km 4km\n", "", "1:1: neither this line nor the next ones hold two plain numbers"},
		{"Town name x pos y pos\nA 1 2\n", "", "1:1: this header has 6 columns, but the rows have 3"},
		{"Plot of y against x\n1 2\n", "", "1:1: this header has 5 columns"},

		{"1,abc\n2,3\n", "", unclear}, {"abc 1\n2 3\n", "", unclear}, {"1O,2O\n2,3\n", "", unclear},
		{"NaN,1\n2,3\n", "", `1:1: x is "NaN"`}, {"1;2\n2,3\n4,5\n", "", unclear}, {"1.5\n2 3\n", "", unclear},
		{"A,1,n/a\nB,2,3\n", "", `1:5: y is "n/a"`}, {"A,,\nB,2,3\n", "", unclear}, {"A,1,\nB,2,3\n", "", "1:5: y is missing"},
		{"$1,$2\n2,3\n", "", unclear}, {"#N/A\n2,3\n", "", unclear}, {"l,O\n2,3\n", "x,y", "1:1: `columns` asks for \"x\""},
		{"1,2\nx,y,name\n3,4\n", "", "2:1: this row has 3 values"},
		{"# x and y\n1 0 2\n2 1 1\n", "", "2:1: there are 3 columns"},

		{"3\n1 2\n3 4\n", "", "1:1: the count says 3 points, but the file holds 2"},
		{"1\n1 2\n3 4\n", "", "1:1: the count says 1 point, but the file holds 2"},
		{"20000001\n1 2\n", "", `1:1: the count is "20000001", more points than the limit of 20 million`},
		{"99999999999999999999999\n1 2\n", "", "1:1: the count is"},
		{"3 rbox 1\n1\n1 2 3\n", "", "1:1: these points have 3 dimensions"},
		{"5\n1\n1 2\n", "", "1:1: the file starts with two lone numbers"},
		{"DIMENSION: 2\nNODE_COORD_SECTION\n1 0 0\nEOF\n", "", "1:12: the count says 2 points"},
		{"NAME: t\nNODE_COORD_SECTION\n1 0 0 0\n", "", "3:1: a node is its number, x and y"},
		{"NAME: t\nNODE_COORD_SECTION\n1 0 0\nEOF\n2 1 1\n", "", "5:1: this line is outside every section"},
		{"NAME: t\nEDGE_WEIGHT_SECTION\n0 1\n", "", "1:1: this TSPLIB file has no coordinates"},

		{"(1, 2), (3, 4, 5)", "", "1:9: a point is x and y, but this one has 3 values"},
		{"(0, 0), (1, 2), 3, 4", "", `1:17: "3, 4" is outside the brackets`},
		{"(0, 0), (1, 2), 3, 4, (5, 6)", "", `1:17: "3, 4" is outside the brackets`},
		{"(1, 2)\n3, 4\n", "", `2:1: "3, 4" is outside the brackets`},
		{"Points in [0, 9]\n(1, 2), (3, 4)", "", `1:1: "Points in" could be a title`},
		{"y, x\n(1, 2), (3, 4)", "", "1:1: this header puts y before x"},
		{"(1, 2))", "", "1:7: this bracket was never opened"},
		{"[[1, 2], [3, 4]", "", "1:1: this bracket is never closed"},
		{"[[1, 2], [3, NaN]]", "", `1:14: y is "NaN"`},
		{"[[NaN, 2], [3, 4]]", "", `1:3: x is "NaN"`},
		{"[[1, 2], [3, null]]", "", "1:14: y is missing"},
		{"[\n [\n  1,\n  NaN\n ]\n]", "", "4:3: this is not valid JSON"},
		{"[[1, 2], 3]", "", `1:10: "3" is not a point`},
		{"[[1, 2, 3]]", "", "1:2: a point is x and y, but this one has 3 values"},
		{"[{\"x\": 1, \"y\": 2},\n]", "", "2:1: this is not valid JSON"},
		{`[{"x": 1, "y": 2}, {"x": 1}]`, "", "1:20: this object does not have both x and y"},
		{`[{"x": 1, "x": 2, "y": 3}]`, "", "1:2: x could be column 1"},
		{`{"x": [1, 2, 3], "y": [1]}`, "", `1:23: "x" has 3 values, but "y" has 1`},
		{`{"X": [1, 2], "Y": [3, 4], "Z": [5, 6]}`, "", `1:7: "X" could be the name of a point`},
		{`{"a": [[1, 2]], "b": [[3, 4]]}`, "", "1:1: this object holds more than one thing"},
		{`{"type": "LineString", "coordinates": [[1, 2]]}`, "", `1:10: the type is "LineString"`},
		{`{"type": "Feature", "geometry": null}`, "", "1:33: there is no point here"},
		{`{"type": "Point", "coordinates": [1]}`, "", "1:34: a position needs"},

		{"1 2\n", "1,3", "1:1: `columns` asks for column 3"},
		{"1 2\n", "a,b", "1:1: `columns` asks for \"a\", but these columns have no names"},
		{"east,north\n1,2\n", "east,nroth", "1:1: `columns` asks for \"nroth\", but no column has that name"},
		{"a,a,b\n1,2,3\n", "a,b", `1:1: columns 1 and 2 are both called "a"`},
		{"a,b\n1,2\n", "a,1", "1:1: `columns` gives column 1 for both"},
	}
}

func TestRefusesWhatIsWrongOrAmbiguous(t *testing.T) {
	for _, c := range unreadableFiles() {
		set, err := Read(t.Context(), "f", []byte(c.text), options(c.columns))
		var problems diag.List
		if err == nil {
			t.Errorf("%q: read as %q", c.text, describe(set))
		} else if !errors.As(err, &problems) || len(problems) != 1 || problems[0].Hint == "" || !strings.HasPrefix(err.Error(), "f:"+c.want) {
			t.Errorf("%q: want %s, got\n%v", c.text, c.want, err)
		}
	}
}

func TestEachNameThatStartsLikeACommentIsReported(t *testing.T) {
	_, err := Read(t.Context(), "f", []byte("name,x,y\n# 1,0,0\n# 2,1,0\nDepot,10,10\nShop,20,10\n"), Options{})
	var problems diag.List
	if !errors.As(err, &problems) || len(problems) != 2 || problems[0].Line != 2 || problems[1].Line != 3 {
		t.Errorf("got %v", err)
	}
}

func TestReportsTwentyProblemsAndCountsTheRest(t *testing.T) {
	_, err := Read(t.Context(), "f", []byte("x,y\n"+strings.Repeat("1,2\n3,?\n", 25)), Options{})
	var problems diag.List
	if !errors.As(err, &problems) || len(problems) != 21 {
		t.Fatalf("got %v", err)
	}
	if problems[19].Line != 41 || problems[20].Error() != "f:43:3: and 5 more problems from here on" {
		t.Errorf("got %v", problems[19:])
	}
}

func TestBadColumnsHaveNoPosition(t *testing.T) {
	for _, columns := range []string{"x", "1,2,3,4", "0,1", "x,", "2,2"} {
		_, err := Read(t.Context(), "f", []byte("1 2\n"), options(columns))
		if err == nil || !strings.HasPrefix(err.Error(), "cleave: `columns`") {
			t.Errorf("%s: got %v", columns, err)
		}
	}
}
