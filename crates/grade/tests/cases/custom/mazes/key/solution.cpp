#include <fstream>
#include <string>
#include <vector>

int main() {
    std::ifstream input("input.txt");
    std::ofstream output("output.txt");
    std::vector<std::string> rows;
    for (std::string row; input >> row;) rows.push_back(row);
    struct Entry { int row, column; std::string path; };
    std::vector<Entry> waiting{{0, 0, ""}};
    int side = rows.size();
    while (!waiting.empty()) {
        auto next = waiting.begin();
        auto [row, column, path] = *next;
        waiting.erase(next);
        if (row < 0 || column < 0 || row == side || column == side || rows[row][column] == '#') continue;
        path += std::to_string(row) + "," + std::to_string(column) + " ";
        if (rows[row][column] == 'G') return output << path, 0;
        rows[row][column] = '#';
        for (int step : {1, -1}) {
            waiting.push_back({row + step, column, path});
            waiting.push_back({row, column + step, path});
        }
    }
    output << "FAIL";
}
