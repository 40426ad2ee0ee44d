# The target `sprites` repaints bullets.png, which is kept in the repository.

add_executable(sprite_generator EXCLUDE_FROM_ALL distance.c generate.c palette.c shapes.c)
target_link_libraries(sprite_generator PRIVATE ergo_stb)
ergo_strict(sprite_generator)

add_custom_target(sprites
    COMMAND sprite_generator ${CMAKE_CURRENT_SOURCE_DIR}/bullets.png
    COMMENT "Painting the bullet sheet"
    VERBATIM)
