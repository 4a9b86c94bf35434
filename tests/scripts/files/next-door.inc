let from_next_door = true
