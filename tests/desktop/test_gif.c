#include "desktop/files/gif_file.h"
#include "tests/desktop/command_line.h"
#include "tests/desktop/pictures.h"

enum { WIDTH = 40, HEIGHT = 30, FRAME_US = 20000 };

static uint32_t pixels[WIDTH * HEIGHT];
static const wee_picture picture = {WIDTH, HEIGHT, pixels};
static wee_output output;

static wee_gif *begin(void) {
    assert_true(wee_output_open(&output, "a.gif"));
    return wee_gif_open(&output, picture, 1, 0);
}

static void end(wee_gif *gif, uint64_t micros) {
    assert_true(wee_gif_close(gif, picture, micros));
    assert_true(wee_output_commit(&output, 1));
}

/* A third of the pixels change in each frame, to colours that no earlier frame had. */
static void paint(int frame) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int changed_in = frame - (frame + i) % 3;
        pixels[i] = (uint32_t)(changed_in * 16 + i % 16) * 2654435761U >> 8;
    }
}

TEST(colours_stay_exact_through_any_number_of_palettes) {
    enum { FRAMES = 40 };
    paint(0);
    wee_gif *gif = begin();
    for (int frame = 1; frame < FRAMES; frame++) {
        paint(frame);
        wee_gif_add(gif, picture, (uint64_t)frame * FRAME_US);
    }
    end(gif, FRAMES * FRAME_US);
    for (int frame = 0; frame < FRAMES; frame++) {
        paint(frame);
        assert_same_picture(play_gif("a.gif", frame).last, picture);
    }
}

TEST(a_still_picture_keeps_its_time_past_the_longest_delay) {
    paint(0);
    end(begin(), 2000 * 1000000ULL);
    animation played = play_gif("a.gif", -1);
    assert_int_equal(played.hundredths, 2000 * 100 + 2);
    assert_int_equal(played.frames, 4);
    assert_same_picture(played.last, picture);
}

TEST(noise_is_approximated_and_what_follows_is_exact) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        pixels[i] = (uint32_t)i * 2654435761U >> 8;
    }
    wee_gif *gif = begin();
    uint32_t blue = pixels[77] & 0xFF;
    paint(500);
    end(gif, FRAME_US);
    assert_in_range((play_gif("a.gif", 0).last.pixels[77] & 0xFF) + 25, blue, blue + 50);
    assert_same_picture(play_gif("a.gif", 1).last, picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(colours_stay_exact_through_any_number_of_palettes),
        SCRATCH_TEST(a_still_picture_keeps_its_time_past_the_longest_delay),
        SCRATCH_TEST(noise_is_approximated_and_what_follows_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
