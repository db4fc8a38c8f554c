package points

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// describe writes a set as "name=x y|…".
func describe(set *Set) string {
	var rows []string
	for i, p := range set.Points {
		row := set.Text(p.X) + " " + set.Text(p.Y)
		if set.Names != nil {
			row = set.Names[i] + "=" + row
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "|")
}

func options(columns string) Options {
	if columns == "" {
		return Options{}
	}
	return Options{Columns: strings.Split(columns, ",")}
}

type readable struct{ text, columns, want string }

func readableFiles() []readable {
	const bare, named = "1.5 -2|3 4", "A=1.5 -2|B=3 4"
	var all []readable
	for want, texts := range map[string][]string{
		bare: {
			"1.5 -2\n3 4", "1.5,-2\r\n3,4\r\n", " 1.5 , -2 \n\n  \n3,\t4\n,,\n", "1.5\t-2\n3  4\n", "1,5;-2\n3;4;\n",
			"1,5 -2,0\n3,0 4,0\n", "1,5\t-2\n3\t4\n", "\"1,5\",\"-2\"\n\"3\",\"4\"\n", "15e-1 -.2E+1\n+3. 004\n",
			"１．５，－２\n3,４\n", "1.5\u3000−2\n3\u00a04\n", "1.5、-2\n3、4", "1.5 -2\n\ufeff3 4\n\x1a",
			"# remark\n% remark\n1.5 -2 # first\n// remark\n#9 9\n3 4 // last\n", "```csv\n1.5,-2\n3,4\n```\n",
			"#TODO!\n########\n1.5 -2\n### 2\n3 4\n", "####,\n1.5,-2\n#7,7\n3,4\n",
			"sep=;\nx;y\n1,5;-2\n3;4\n", "sep=:\n1.5:-2\n3:4\n", "sep=\t\n1.5\t-2\n3\t4\n",
			"Y,X\n-2,1.5\n4,3\n", "y x\n-2,1.5\n4,3\n", "y，x\n-2,1.5\n4,3\n", "y (km) x (km)\n-2 1.5\n4 3\n",
			"# y x\n-2 1.5\n4 3\n", "#,y,x\n1,-2,1.5\n2,4,3\n", "# the x and y of two towns\n1.5 -2\n3 4\n",
			"lat,lon\n-2,1.5\n4,3\n", "纵坐标,横坐标\n-2,1.5\n4,3\n", "序号,Y坐标（米）,X坐标（米）\n1,-2,1.5\n2,4,3\n",
			"Breitengrad;Längengrad\n-2;1,5\n4;3\n", "Ordonnée;Abscisse\n-2;1,5\n4;3\n", "Nr;Hochwert;Rechtswert\n1;-2;1,5\n2;4;3\n",
			"latitud,longitud\n-2,1.5\n4,3\n", "中心点纬度,中心点经度\n-2,1.5\n4,3\n", "decimalLatitude,decimalLongitude\n-2,1.5\n4,3\n",
			"centerY,centerX\n-2,1.5\n4,3\n", "cy,cx\n-2,1.5\n4,3\n", "anchura,longitud\n1.5,-2\n3,4\n", "May,Max\n1.5,-2\n3,4\n",
			"# columns: y x\n-2 1.5\n4 3\n", "\"V1\" \"V2\"\n\"1\" 1.5 -2\n\"2\" 3 4\n",
			"pos_y,pos_x\n-2,1.5\n4,3\n", "y1,x1\n-2,1.5\n4,3\n", "x error,y,x\n9,-2,1.5\n9,4,3\n",
			"# N E\n-2 1.5\n4 3\n", "n,time\n1.5,-2\n3,4\n", "x,y,width,height\n1.5,-2,1,2\n3,4,5,6\n",
			"width,height\n1.5,-2\n3,4\n", "x,y,z,note\n1.5,-2,7,a\n3,4,7.0,\n", "x,y,\n1.5,-2,check\n3,4,\n",
			"x,y,2023,2024\n1.5,-2,7,8\n3,4,9,9\n", ",x,y\n0,1.5,-2\n1,3,4\n",
			"Exercise 3\n1.5,-2\n3,4\n", "Points for exercise 3\n1.5 -2\n3 4\n", "Plot of x and y\n\nx y\n1.5 -2\n3 4\n",
			"Exported,2024-05-01\nRows,2\n\nx,y\n1.5,-2\n3,4\n", "| y | x |\n|---|--:|\n| -2 | 1.5 |\n| 4 | 3 |\n",
			"2\n1.5 -2\n3 4\n", "2,\n1.5,-2\n3,4\n", "1\n2\n1.5 -2\n3 4\n", "2 rbox 2 D2\n2\n1.5 -2 \n3 4 \n",
			"(1.5, -2), (3, 4).", "The points: (1.5, -2), (3, 4)", "(1.5,-2)\n(3,4)\n", "（1.5，-2）、（3，4）", "(1,5; -2) (3; 4)", "2\n(1.5 -2)\n(3 4)",
			"points = [(1.5, -2), (3, 4)]", "P = {(1.5, -2),\n (3, 4)}", "{{1.5, -2}, {3, 4}}", "[[1.5, -2], [3, 4],]",
			"[[ 1.5 -2. ]\n [ 3.   4. ]]", "[1.5, -2]\n[3, 4]\n", "Exercise 3\n(1.5, -2), (3, 4)", "POINT (1.5 -2)\nPOINT (3 4)",
			"[[1.5,-2],[3,4]]", "// two\n[\n [\n 1.5,\n -2\n ],\n [3, 4]\n]\n", "```json\n[[\"1.5\",\"-2\"],[3,4]]\n```\n",
			`[{"x":1.5,"y":-2},{"Y":4,"more":{"x":[9]},"X":3}]`, `{"n":2,"points":[[1.5,-2],[3,4]]}`,
			`{"x":[1.5,3],"y":[-2,4]}`, "{\"x\":1.5,\"y\":-2}\n{\"x\":3,\"y\":4}\n",
			`{"type":"MultiPoint","coordinates":[[1.5,-2,100],[3,4,100]]}`,
			"1。5 -2\n3 4\n", "|x|y|\n|-|-|\n|1.5|-2|\n|3|4|\n", "x,y\n1.5,-2\nx,y\n3,4\n", "2\n1.5 -2\n3 4\n0\n",
			",0,1\n0,1.5,-2\n1,3,4\n", ",a,b\n0,1.5,-2\n1,3,4\n", "id,a,b\n7,1.5,-2\n9,3,4\n", "     y    x\n0 -2.0  1.5\n1  4.0  3.0\n",
			"\"\",\"V1\",\"V2\"\n\"1\",1.5,-2\n\"2\",3,4\n", "\"x\" \"y\"\n\"1\" 1.5 -2\n\"2\" 3 4\n",
			"Point (1.5 -2)\nPoint (3 4)", "MULTIPOINT ((1.5 -2), (3 4))", "- (1.5, -2)\n- (3, 4)", "P = [1.5 -2; 3 4]", "[1.5, -2; 3, 4];",
			"P = [1.5 -2\n     3 4];\n", "% towns\nP = [\n  1.5, -2; % first\n  %9, 9;\n  3, 4;\n];\n% end\n",
			`{"x":{"0":1.5,"1":3},"y":{"0":-2,"1":4},"z":{"0":0,"1":0}}`, `{"0":{"x":1.5,"y":-2},"1":{"x":3,"y":4}}`,
			`{"columns":["y","x"],"index":[0,1],"data":[[-2,1.5],[4,3]]}`, `[["y","x"],[-2,1.5],[4,3]]`,
			`{"origin":[0,0],"points":[[1.5,-2],[3,4]]}`,
			"NAME: t\nDIMENSION : 2\nNODE_COORD_SECTION\n1 1.5 -2\n2 3 4\nDEMAND_SECTION\n1 0\n2 5\nEOF\n",
			"NAME: t\nEDGE_WEIGHT_SECTION\n0 1 0\nDISPLAY_DATA_SECTION\n1 1.5 -2\n2 3 4\n",
		},
		named: {
			"A,1.5,-2\nB,3,4\n", "A 1.5 -2\nB 3 4\n", "1,5;-2;A\n3;4;B\n", "y,Name,x\n-2,A,1.5\n4,B,3\n",
			"id,x,y\nA,1.5,-2\nB,3,4\n", "名称,经度,纬度\nA,1.5,-2\nB,3,4\n", "Ort,u,v\nA,1.5,-2\nB,3,4\n",
			"Towns\n\nA,1.5,-2\nB,3,4\n", "name,x,y\nA,1.5,-2\n# C is gone, 5 km off\nB,3,4\n",
			"Point,N,E\nA,-2,1.5\nB,4,3\n", "Punkt;Nord (m);Ost (m)\nA;-2;1,5\nB;4;3\n", "点名,北,东\nA,-2,1.5\nB,4,3\n",
			"\"x\",\"y\"\n\"A\",1.5,-2\n\"B\",3,4\n", `{"A":{"x":1.5,"y":-2},"B":{"x":3,"y":4}}`, `{"x":{"A":1.5,"B":3},"y":{"A":-2,"B":4}}`,
			"name,people,area,geometry\nA,100,7,POINT (1.5 -2)\nB,200,9,POINT Z (3 4 0)\n",
			"WKT,name\n\"MULTIPOINT ((1.5 -2))\",A\n\"POINT (3 4)\",B\n",
			"A(1.5, -2), B(3, 4)", "A = (1.5, -2)\nB: (3, 4)\n", "[('A', 1.5, -2), ('B', 3, 4)]",
			`[["A",1.5,-2],[3,4,"B"]]`, `{"A":[1.5,-2],"B":[3,4]}`, `{"name":["A","B"],"x":[1.5,3],"y":[-2,4]}`,
			`[{"name":"\u0041","x":1.5,"y":-2},{"label":"B","x":3,"y":4}]`,
			`{"type":"FeatureCollection","features":[
			{"type":"Feature","properties":{"name":"A"},"geometry":{"type":"Point","coordinates":[1.5,-2]}},
			{"geometry":{"coordinates":[3,4],"type":"Point"},"type":"Feature","properties":{"NAME":"B"}}]}`,
		},
	} {
		for _, text := range texts {
			all = append(all, readable{text, "", want})
		}
	}
	return append(all, []readable{
		{"1,234\n5,678\n", "", "1 234|5 678"},
		{"1,234;0,5\n", "", "1.234 0.5"},
		{"1.234 5.678\n", "", "1.234 5.678"},
		{"1,2340;5,678\n", "", "1.234 5.678"},
		{"-0 -0.0e5\n", "", "0 0"},
		{"New York 1 2\nEly 3 4\n", "", "New York=1 2|Ely=3 4"},
		{"name y x\nEly 4 3\nSan Luis Obispo 2 1\n", "", "Ely=3 4|San Luis Obispo=1 2"},
		{`{"X":{"x":1,"y":2},"Y":{"x":3,"y":4}}`, "", "X=1 2|Y=3 4"},
		{"0,1\n0.5,2.5\n1.5,3.5\n", "", "0 1|0.5 2.5|1.5 3.5"},
		{"[1, 2]", "", "1 2"},
		{"0,1\n0.0998334166468282,0.995004165278026\n0.5,0.25\n", "", "0 1|0.0998334166468282 0.995004165278026|0.5 0.25"},
		{"X,1,2\nY,3,4\n", "", "X=1 2|Y=3 4"},
		{"[1,5; 2]", "", "1.5 2"},
		{"[1,2;3,4;5,6]", "", "1 2|3 4|5 6"},
		{"[" + strings.Repeat("1 2;", 200) + "3 4]", "", strings.Repeat("1 2|", 200) + "3 4"},
		{"x,y,name\n1,2\n3,4,B\n", "", "=1 2|B=3 4"},
		{"name,x,y\n\"a, \"\"b\"\"\nc\",1,2\n北京，朝阳,3,4\n", "", "a, \"b\"\nc=1 2|北京，朝阳=3 4"},
		{"Route 66\t1\t2\nNew York\t3\t4\n", "", "Route 66=1 2|New York=3 4"},
		{"\"New York\" 1 2\nLe\u0301on 3 4\n", "", "New York=1 2|Léon=3 4"},
		{"name,x,y\nRoom 1 # 2,1,2\n\"#2\",3,4\n", "", "Room 1 # 2=1 2|#2=3 4"},
		{"name,x,y\n\"(1, 2)\",1,2\nGrid (3 4),3,4\n", "", "(1, 2)=1 2|Grid (3 4)=3 4"},
		{"x,y,note\n1,0,start\n0,1,\n1,1,\n", "", "1 0|0 1|1 1"},
		{"name\tWKT\nA\tPOINT (1.234 5)\n", "", "A=1.234 5"},
		{"1.200,2\n950,100\n", "", "1.2 2|950 100"},
		{"1.2000\t2.300\n950\t100\n", "", "1.2 2.3|950 100"},
		{"name,x,y\n\"# 1\",0,0\nMean Creek,1,0\n", "", "# 1=0 0|Mean Creek=1 0"},
		{"name,x,y\nA,1,0\nB,0,1\nC,1,1\n", "", "A=1 0|B=0 1|C=1 1"},
		{"x,y,z\n1.5,-2,0\n3,4,100\n", "x,y", bare},
		{"WKT,who\nPOINT Z (1.5 -2 0),A\nPOINT Z (3 4 9),B\n", "x,y,who", named},
		{"WKT,name\nPOINT M (1.5 -2 0),A\nPOINT M (3 4 9),B\n", "", named},
		{`{"type":"MultiPoint","coordinates":[[1.5,-2,0],[3,4,9]]}`, "x,y", bare},
		{"1 1.5 -2\n2 3 4\n", "2,3", bare},
		{"1 1.5 -2\n2 3 4\n", "2,3,1", "1=1.5 -2|2=3 4"},
		{"Title\nwho,a,B (m),c\nA,0,-2,1.5\nB,0,4,3\n", "c,b,who", named},
		{"name,x,y\nA,-2,1.5\nB,4,3\n", "y,2", bare},
		{"3 rbox 2\n2\n1.5 -2 9\n3 4 9\n", "1,2", bare},
		{"[[1.5,9,-2],[3,9,4]]", "1,3", bare},
		{`[{"top":-2,"left":1.5},{"left":3,"top":4}]`, "left,top", bare},
	}...)
}

func TestReadsEveryFormat(t *testing.T) {
	for _, c := range readableFiles() {
		set, err := Read(t.Context(), "f", []byte(c.text), options(c.columns))
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if got := describe(set); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestTablesReadWholeOrNotAtAll(t *testing.T) {
	coordinate := rapid.StringMatching(`-?[1-9][0-9]{0,3}(\.[0-9]?[1-9])?`)
	rapid.Check(t, func(t *rapid.T) {
		mark := rapid.SampledFrom([]string{",", ", ", ";", "\t", " ", "，", " | "}).Draw(t, "separator")
		decimal := "."
		if strings.ContainsAny(mark, ";\t ") && mark != ", " && rapid.Bool().Draw(t, "decimal comma") {
			decimal = ","
		}
		named, headed := rapid.Bool().Draw(t, "named"), rapid.Bool().Draw(t, "headed")
		var rows [][]string
		var want []string
		for range rapid.IntRange(2, 6).Draw(t, "rows") {
			x, y := coordinate.Draw(t, "x"), coordinate.Draw(t, "y")
			rows = append(rows, []string{"P1", strings.Replace(x, ".", decimal, 1), strings.Replace(y, ".", decimal, 1)})
			want = append(want, x+" "+y)
		}
		read := func() (*Set, error) {
			all, text := rows, ""
			if headed {
				all = slices.Concat([][]string{{"name", "x", "y"}}, rows)
			}
			for _, cells := range all {
				if !named {
					cells = cells[1:]
				}
				text += strings.Join(cells, mark) + "\n"
			}
			t.Log(text)
			return Read(t.Context(), "f", []byte(text), Options{})
		}
		set, err := read()
		if err != nil || (set.Names != nil) != named || strings.ReplaceAll(describe(set), "P1=", "") != strings.Join(want, "|") {
			t.Fatalf("got %+v, %v", set, err)
		}
		rows[rapid.IntRange(0, len(rows)-1).Draw(t, "row")][rapid.IntRange(1, 2).Draw(t, "column")] =
			rapid.SampledFrom([]string{"NaN", "n/a", "#REF!", "abc", "1O", "3km", "1.2.3", "-"}).Draw(t, "damage")
		if set, err := read(); err == nil {
			t.Fatalf("a damaged table was read as %s", describe(set))
		}
	})
}
