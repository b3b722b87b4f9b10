# A component is named after its folder. Through this one, the checkout can be called anything.
include(${CMAKE_CURRENT_LIST_DIR}/../../../CMakeLists.txt)
