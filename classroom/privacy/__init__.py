"""What is stored of pupils: saying it, handing it over and deleting it."""
