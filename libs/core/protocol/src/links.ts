export interface LinkView {
  name: string;
}
