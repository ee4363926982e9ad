extends: marker
settings: {ring: "#ff9021", symbol: lightning-bolt}
