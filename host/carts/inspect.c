#include "inspect.h"

#include "../problem.h"
#include "shell/library/store/files.h"

const char *host_inspect_cart(wee_cart *cart, const void *bytes, size_t size) {
    const char *problem = wee_cart_check(bytes, size);
    problem = problem ? problem : wee_cart_describe(cart, bytes, size);
    return problem ? host_problem("the cart %s", problem) : NULL;
}

bool host_find_cart(wee_cart *cart, const char *name, const void *given, size_t size) {
    wee_file file = {.bytes = given, .size = size};
    if (!given) {
        wee_files_open();
    }
    return (given || wee_file_find(WEE_FILE_CART, name, &file)) &&
           !wee_cart_describe(cart, file.bytes, file.size);
}
