function love.conf(settings)
  settings.window.width, settings.window.height = 1920, 1080
  settings.window.vsync = 0
  settings.window.borderless = true
  for _, unused in ipairs {"audio", "sound", "physics", "joystick", "video"} do
    settings.modules[unused] = false
  end
end
