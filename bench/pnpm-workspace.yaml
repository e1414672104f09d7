# A workspace of its own, so that playing and testing never download the peers.
packages: []
