module consumer {
  requires exactrl;
}
