// Virtual functions, constructors of globals, templates and the standard library's headers.
#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "weecade.h"

namespace {

class Shape {
  public:
    explicit Shape(int size) : side(size + wee_text_width("wide", 0)) {
    }
    virtual ~Shape() = default;
    virtual void draw(int x) const = 0;

    int size() const {
        return side;
    }

  private:
    int side;
};

struct Disc : Shape {
    using Shape::Shape;
    void draw(int x) const override {
        wee_fill_circle(x, 40, size(), WEE_RED);
    }
};

struct Square : Shape {
    using Shape::Shape;
    void draw(int x) const override {
        wee_rect(x, 20, size(), size(), WEE_GREEN);
    }
};

const Disc disc(1);
const Square square(9);
const std::array<const Shape *, 2> shapes = {&disc, &square};

using State = std::array<int, 2>;

void update(void *state) {
    static const int step = wee_width() / 50;
    auto &places = *static_cast<State *>(state);
    places[wee_random(0, 1)] += step;
    std::sort(places.begin(), places.end(), [](int a, int b) { return a % 7 < b % 7; });
    wee_add_score(static_cast<int>(std::string_view("score").size() + std::hypot(places[0], 3)));
}

void draw(const void *state) {
    for (size_t i = 0; i < shapes.size(); i++) {
        shapes[i]->draw((*static_cast<const State *>(state))[i] % 100);
    }
}

} // namespace

extern "C" const wee_game classes_game = {
    .name = "classes", .state_size = WEE_STATE(State), .update = update, .draw = draw};
