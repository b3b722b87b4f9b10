/* Prints each board of the firmware's table with the first chip that it is made with. */
#include <stdio.h>

#include "shell/hardware/wirings.h"

int main(void) {
    for (int i = 0; wee_wiring_at(i); i++) {
        printf("%s %s\n", wee_wiring_at(i)->name, wee_wiring_at(i)->with[0].chip);
    }
    return 0;
}
