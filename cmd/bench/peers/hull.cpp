// Reads pairs of doubles from a file and prints the seconds that CGAL takes over their hull, then its vertices,
// counter-clockwise from the smallest. With no file, prints CGAL's version.
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/convex_hull_2.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

using Point = CGAL::Exact_predicates_inexact_constructions_kernel::Point_2;

int main(int argc, char** argv) {
  if (argc < 2) return std::puts(CGAL_VERSION_STR) < 0;
  std::FILE* file = std::fopen(argv[1], "rb");
  if (!file) return 1;
  std::vector<Point> points, hull;
  for (double xy[2]; std::fread(xy, sizeof xy, 1, file) == 1;) points.emplace_back(xy[0], xy[1]);

  auto start = std::chrono::steady_clock::now();
  CGAL::convex_hull_2(points.begin(), points.end(), std::back_inserter(hull));
  std::printf("%.9f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());

  std::rotate(hull.begin(), std::min_element(hull.begin(), hull.end()), hull.end());
  for (const Point& p : hull) std::printf("%.16e %.16e\n", p.x(), p.y());
}
