pub(crate) const WEIGHTS: [i16; 1000] = {
    let mut weights = [0; 1000];
    (weights[0], weights[1], weights[2], weights[4]) = (32, 40, 30, 40);
    weights
};
