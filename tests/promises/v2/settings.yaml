version: 2
speed: 150
volume: 40
text_size: 110
reduced_motion: false
fullscreen: false
unlock_everything: true
fast_forward: true
keys: {skip: h, hint: none, log: ";"}
buttons: {confirm: b, back: a}
