function love.conf(t)
    t.window.title = "Lantern"
    t.window.width, t.window.height = 960, 540
    t.modules.audio, t.modules.sound = false, false
end
